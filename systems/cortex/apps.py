from systems.resolver import SystemConfig


class CortexConfig(SystemConfig):
    name = "systems.cortex"
    default = True
