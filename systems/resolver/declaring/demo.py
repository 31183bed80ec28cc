"""What a demo campaign has ready to run."""

from typing import NamedTuple


class DemoScene(NamedTuple):
    """Texts are Markdown. In `secrets`, `{handout}` stands for a link to the handout."""

    title: str
    text: str
    secrets: str
    handout: str
    handout_text: str
    clock: str
    steps: int
    encounter: str = ""
    """The name of the encounter that gathers the demo's hidden foes, if it has any."""
