FROM debian:trixie-slim AS base
# pg_dump makes the backups. Keep its major version that of the database in compose.yaml.
RUN apt-get update \
 && apt-get install -y --no-install-recommends ca-certificates postgresql-client-17 python3 \
 && rm -rf /var/lib/apt/lists/*

FROM base AS build
RUN apt-get update \
 && apt-get install -y --no-install-recommends python3-venv \
 && python3 -m venv /opt/uv \
 && /opt/uv/bin/pip install --no-cache-dir uv
WORKDIR /source
COPY . .
ENV UV_PROJECT_ENVIRONMENT=/opt/tablee
RUN /opt/uv/bin/uv sync --frozen --no-dev --no-editable --no-cache --compile-bytecode --python /usr/bin/python3

FROM base
RUN useradd --uid 10001 --home-dir /data --shell /usr/sbin/nologin tablee \
 && install -d -o tablee -g tablee -m 700 /data
COPY --from=build /opt/tablee /opt/tablee
ENV PATH=/opt/tablee/bin:$PATH TABLEE_DATA=/data LANG=C.UTF-8
USER tablee
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=2m CMD ["python3", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/health/')"]
CMD ["tablee", "--host", "0.0.0.0"]
