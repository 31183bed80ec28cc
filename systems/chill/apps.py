from systems.resolver import SystemConfig


class ChillConfig(SystemConfig):
    name = "systems.chill"
    default = True
