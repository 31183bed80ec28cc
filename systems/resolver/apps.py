"""The Django app that a system is."""

import pkgutil
from importlib import import_module
from typing import Any

from django.apps import AppConfig

from systems.resolver.declaring.resolver import Resolver


class SystemConfig(AppConfig):
    """Subclass it with `name` and `default = True`. The app's `system` module holds its `resolver`."""

    default = False
    rules_package = ""
    """Where the rule modules are, if not at the top of the app."""
    resolver: Resolver[Any]

    def ready(self) -> None:
        package = import_module(self.rules_package or self.name)
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)  # a module declares its rules by being imported
        self.resolver = import_module(f"{package.__name__}.system").resolver
        if self.resolver.book and "book" not in self.resolver.options.model_fields:
            self.resolver.options = self.resolver.book.added_to(self.resolver.options)
