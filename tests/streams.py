import json
from contextlib import contextmanager


@contextmanager
def stream(server, seat, query="", **headers):
    """Yields an iterator over the events, which ends when the server closes the stream."""
    path = f"/api/v1/campaigns/{seat.campaign}/stream/?{query}"
    headers |= {"Authorization": f"Token {seat.token}", "Accept": "text/event-stream"}
    with server.http.stream("GET", path, headers=headers) as response:
        assert (response.status_code, response.headers["Content-Type"]) == (200, "text/event-stream")
        assert "x-tablee-stream" not in response.headers
        yield (json.loads(line[6:]) for line in response.iter_lines() if line.startswith("data: "))
