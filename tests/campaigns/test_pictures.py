"""Taking pictures in, who sees each, showing them, and carrying them in files."""

import random
from datetime import timedelta
from io import BytesIO

import pytest
from django.utils import timezone
from PIL import Image

from campaigns.models import Picture
from campaigns.pictures import keeping
from campaigns.pictures.copying import copy_pictures
from config.testing.seats import reason


def saved(form="PNG", colour="red", mode="RGB", size=(60, 40), **options):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, form, **options)
    return file.getvalue()


def upload(seat, colour="red"):
    return seat.ok("POST", "pictures/", saved(colour=colour))["id"]


def sees(seat, picture):
    return {200: True, 404: False}[seat.send("GET", f"pictures/{picture}/").status_code]


def turned():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "Private"})
    return saved("JPEG", size=(3000, 300), exif=exif, comment="Private")


def test_pictures_as_people_save_them_come_out_upright_and_bare(gm):
    animated = {"save_all": True, "append_images": [Image.new("RGB", (60, 40), "blue")]}
    for content, size, colour in [
        (turned(), (256, 2560), (255, 0, 0, 255)),
        (saved("JPEG", (0, 255, 255, 0), "CMYK", progressive=True), (60, 40), (255, 0, 0, 255)),
        (saved("PNG", 32768, "I;16"), (60, 40), (127, 127, 127, 255)),
        (saved("PNG", (0, 0, 255, 128), "RGBA"), (60, 40), (0, 0, 255, 128)),
        (saved("PNG", 1, "1"), (60, 40), (255, 255, 255, 255)),
        (saved("GIF", **animated), (60, 40), (255, 0, 0, 255)),
        (saved("WEBP", **animated), (60, 40), (255, 0, 0, 255)),
        (saved("JPEG", exif=b"Exif\0\0nonsense"), (60, 40), (255, 0, 0, 255)),
    ]:
        address = f"pictures/{gm.ok('POST', 'pictures/', content)['id']}/"
        served = gm.send("GET", address).content
        picture = Image.open(BytesIO(served))
        assert (picture.size, b"Private" in served) == (size, False)
        assert picture.convert("RGBA").getpixel((9, 9)) == pytest.approx(colour, abs=5)
        assert max(Image.open(BytesIO(gm.send("GET", address + "?size=small").content)).size) <= 320


def test_a_refusal_names_its_cause(gm, spectator):
    for content, status, cause in [
        (b"", 422, "empty"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", 422, "HEIC"),
        (b'<?xml version="1.0"?><svg/>', 422, "SVG"),
        (saved("TIFF"), 422, "TIFF"),
        (b"Dear diary", 422, "not a JPEG"),
        (turned()[:3000], 422, "cut off"),
        (saved()[:60], 422, "cut off"),
        (saved("PNG", 0, "1", (9000, 8000)), 413, "64 megapixels"),
        (saved() + bytes(25 * 2**20), 413, "25 MB"),
    ]:
        answer = gm.send("POST", "pictures/", content)
        assert (answer.status_code, cause in reason(answer)) == (status, True), cause
    assert spectator.send("POST", "pictures/", saved()).status_code == 403
    assert not Picture.objects.exists()


def test_a_portrait_is_for_those_who_know_of_the_character(gm, alice):
    face = upload(gm)
    spy = gm.add("chill.character", "Spy", hidden=True, picture=face, description="A grey coat")
    assert not sees(alice, face)
    gm.ok("PATCH", f"pieces/{spy}/", {"hidden": False})
    gm.act("chill.test", actor=spy, trait="agility", dice=[90])
    sheet = alice.page(f"sheets/{spy}/")
    assert face in sheet.partition('id="sheet-head"')[2][:500]
    assert "A grey coat" in sheet
    assert face in alice.page("journal/")
    assert face in gm.page(f"print/sheet/{spy}/")
    served = alice.pages().get(f"/c/{gm.campaign}/pictures/{face}/")
    assert served["Cache-Control"] == "private, max-age=86400, immutable"
    assert "Cookie" not in served.get("Vary", "")
    hiding = gm.act("table.edit", piece=spy, hidden=True)
    assert not sees(alice, face)
    assert face not in alice.page("journal/")
    gm.undo(hiding)
    assert sees(alice, face)


def test_a_guessed_id_gives_nothing(gm, alice, bob, hero):
    letter, plan = upload(gm), upload(gm, "blue")
    gm.add("table.page", "Letter", text=f"![](picture:{letter})", secrets=f"![](picture:{plan})", shown_to=[alice.id])
    assert [sees(alice, letter), sees(alice, plan), sees(bob, letter)] == [True, False, False]
    guessed, unknown = (alice.refusal("table.edit", piece=hero, data={"picture": key}) for key in (plan, "0" * 16))
    assert guessed == unknown == "422 data.picture: This picture does not exist, or no longer does. Add it again."
    written = alice.refusal("table.create", kind="table.page", name="Mine", data={"text": f"![](picture:{plan})"})
    assert written.startswith("422 data.text")
    alice.edit(hero, picture=letter)
    assert sees(bob, letter)


def test_showing_reaches_only_its_viewers(gm, alice, bob):
    face = upload(gm)
    page = gm.add("table.page", "Will", hidden=True, text="All to the cat", secrets="Forged")
    spy = gm.add("chill.character", "Spy", hidden=True, picture=face, notes="Forged")
    before = bob.pieces(), bob.events()
    gm.act("table.show", piece=page, to=[alice.id])
    assert "All to the cat" in alice.page()
    assert "All to the cat" not in bob.page() + gm.page("screen/")
    assert (bob.pieces(), bob.events()) == before
    gm.act("table.show", piece=spy)
    assert face in gm.page("screen/")
    assert sees(bob, face)
    known = alice.page() + repr([alice.pieces(), alice.events()])
    assert "Forged" not in known
    assert spy not in known
    gm.act("table.take_down")
    assert not sees(bob, face)
    assert alice.sheet(page)["text"] == "All to the cat"
    assert gm.refusal("table.show", picture="0" * 16).startswith("422 picture")
    assert gm.refusal("table.show").startswith("422 piece")
    assert alice.refusal("table.show", piece=page).startswith("403")


def test_the_quota_gives_up_only_what_nothing_uses(gm, hero, npc, settings):
    settings.TABLEE_PICTURES_MB = 2 * keeping.LEAST_COUNTED / 2**20
    first, second = upload(gm), upload(gm, "blue")
    assert upload(gm) == first
    gm.edit(hero, picture=first)
    assert "full" in reason(gm.send("POST", "pictures/", saved(colour="green")))
    gm.edit(hero, picture=second)
    third = upload(gm, "green")
    assert [sees(gm, each) for each in (first, second, third)] == [False, True, True]
    gm.edit(npc, picture=third)
    gm.act("table.delete", piece=npc)
    for days, left in [(29, 2), (31, 1)]:
        Picture.objects.update(touched=timezone.now() - timedelta(days=days))
        keeping.prune()
        assert Picture.objects.count() == left
    assert sees(gm, second)


def test_files_and_copies_carry_pictures(gm, alice, hero):
    assert gm.ok("GET", "export/")["version"] == alice.ok("GET", f"pieces/{hero}/export/")["version"] == 1
    noise = BytesIO()
    Image.frombytes("RGB", (1100, 1100), random.Random(0).randbytes(3 * 1100**2)).save(noise, "JPEG", quality=95)
    face, plan = alice.ok("POST", "pictures/", noise.getvalue())["id"], upload(gm)
    alice.edit(hero, picture=face)
    gm.add("table.page", "Plan", secrets=f"![](picture:{plan})")
    file = gm.ok("GET", "export/")
    other = gm.imports(file)
    guest = other.invite("Guest")
    assert (file["version"], other.ok("GET", "export/")["pictures"]) == (2, file["pictures"])
    assert [sees(guest, face), sees(guest, plan), sees(other, plan)] == [True, False, True]
    twin = guest.ok("POST", "import/", alice.ok("GET", f"pieces/{hero}/export/"))["data"]["picture"]
    assert twin != face
    assert sees(other, twin)
    copied = copy_pictures(gm.campaign, other.campaign, [plan, "gone"])
    assert [list(copied), sees(other, copied[plan]), sees(guest, copied[plan])] == [[plan], True, False]
    file["pictures"][0]["data"] = file["pictures"][0]["data"][:400]
    assert reason(gm.send("POST", "/import/", file)).startswith("422 pictures.0")
