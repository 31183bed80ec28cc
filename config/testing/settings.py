"""The product's settings, with a data folder apart from any real installation."""

import os
import tempfile
from pathlib import Path

from config import data_folder

# Kept between runs, so that PostgreSQL is fetched, if it has to be, only once.
os.environ["TABLEE_DATA"] = str(Path(tempfile.gettempdir()) / f"tablee-tests-{os.getuid()}")
data_folder.prepare(data_folder.location())

from config.settings import *  # noqa: E402, F403
from config.settings import DATABASES  # noqa: E402

DATABASES["default"]["TEST"] = {"NAME": f"tablee_test_{os.getpid()}"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
TABLEE_HOSTS = ["testserver"]
WHITENOISE_AUTOREFRESH = True  # or every test client would list the static files again
