from systems.resolver import SystemConfig


class HomebrewConfig(SystemConfig):
    name = "systems.homebrew"
    default = True
