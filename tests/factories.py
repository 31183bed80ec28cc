from io import BytesIO

import factory
from PIL import Image

from campaigns.models import User

PASSWORD = "a long enough phrase"


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda number: f"gm{number}")
    password = factory.django.Password(PASSWORD)
    runs_games = True


def picture_file(hue=0):
    """A PNG that fades from one colour to black."""
    fade, content = Image.radial_gradient("L").resize((900, 600)).point(lambda light: 255 - light), BytesIO()
    Image.merge("HSV", [Image.new("L", fade.size, value) for value in (hue, 150)] + [fade]).convert("RGB").save(
        content, "PNG"
    )
    return content.getvalue()
