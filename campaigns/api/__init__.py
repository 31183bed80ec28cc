"""The REST API. Its views only translate: every decision is made by the services that the pages call too."""
