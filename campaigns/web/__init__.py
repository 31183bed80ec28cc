"""What pages and API share of HTTP: addresses, path converters and throttling."""
