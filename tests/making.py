"""Reading and changing a character who is being made, through the API."""


def outlook(seat, piece):
    return seat.ok("POST", "queries/table.growth/", {"params": {"character": piece}})["steps"]


def groups(seat, piece):
    return {group["key"]: group for step in outlook(seat, piece) for group in step["groups"]}


def rating(seat, piece, group, key):
    return next(each for each in groups(seat, piece)[group]["ratings"] if each["key"] == key)


def spent(seat, piece):
    return {key: (group["spent"], group["budget"]) for key, group in groups(seat, piece).items()}


def rate(seat, piece, group, name, by=1):
    return seat.act("table.rate", actor=piece, group=group, rating=name, by=by)
