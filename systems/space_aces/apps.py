from systems.resolver import SystemConfig


class SpaceAcesConfig(SystemConfig):
    name = "systems.space_aces"
    default = True
