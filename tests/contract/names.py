"""Every name that is a route or is stored, as lines of text."""

from string import Formatter

from django.utils import translation

from systems.resolver import registry
from systems.resolver.play.lines import _MESSAGES
from systems.resolver.values.fields import shapes
from systems.resolver.values.words import _WORDS


def option_paths(model, prefix=""):
    for name, shape in shapes(model).items():
        yield from option_paths(shape.model, f"{prefix}{name}.") if shape.model else [prefix + name]


def placeholders(message):
    with translation.override("en"):
        texts = [message.text(1), message.text(2)] if callable(message.text) else [str(message.text)]
    names = {name for text in texts for _before, name, _spec, _as in Formatter().parse(text) if name}
    return sorted(names - message.formerly.keys())


def names_of(system):
    """Those of the shared code are all under `table`."""
    resolver = registry.resolvers()[system]

    def owns(code):
        prefix = registry.system_of(code)
        return prefix == system or (system == registry.TABLE and prefix in ("campaigns", "resolver"))

    return {
        *(f"action {key}" for key in resolver.actions),
        *(f"query {key}" for key in resolver.queries),
        *(f"kind {key}" for key in resolver.kinds),
        *(f"option {path}" for path in option_paths(resolver.options)),
        *(f"ready-made {key}" for key in resolver.ready_mades),
        *(f"chapter {key}" for key in resolver.chapters),
        *(f"experiment {key}" for key in resolver.experiments),
        *(f"word {code}" for code in _WORDS if owns(code)),
        *(" ".join(["message", code, *placeholders(each)]) for code, each in _MESSAGES.items() if owns(code)),
    }
