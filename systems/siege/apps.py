from systems.resolver import SystemConfig


class SiegeConfig(SystemConfig):
    name = "systems.siege"
    default = True
