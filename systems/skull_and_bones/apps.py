from systems.resolver import SystemConfig


class SkullAndBonesConfig(SystemConfig):
    name = "systems.skull_and_bones"
    default = True
