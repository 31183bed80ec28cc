"""Who sees what. Pages, API, streams, exports and webhooks show pieces and events only through here."""
