import pytest

STYLES = "/static/css/theme.css"


@pytest.mark.parametrize(("given", "asked"), [("ETag", "If-None-Match"), ("Last-Modified", "If-Modified-Since")])
def test_a_compressed_file_is_not_sent_again_to_a_browser_that_has_it(server, given, asked):
    first = server.http.get(STYLES)
    assert first.headers["Content-Encoding"] == "gzip"
    again = server.http.get(STYLES, headers={asked: first.headers[given]})
    assert (again.status_code, again.headers.get("Content-Encoding"), again.content) == (304, None, b"")


def test_a_file_that_has_changed_is_sent_again(server):
    assert "--paper" in server.http.get(STYLES, headers={"If-None-Match": 'W/"older"'}).text


def test_a_range_is_of_the_file_as_it_is(server):
    part = server.http.get(STYLES, headers={"Range": "bytes=0-9"})
    assert (part.status_code, part.headers.get("Content-Encoding")) == (206, None)
    assert part.content == server.http.get(STYLES).content[:10]
