from systems.resolver import SystemConfig


class ArcaneConfig(SystemConfig):
    name = "systems.arcane"
    default = True
