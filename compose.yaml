# Copy deploy/example.env to .env, fill it in, then: docker compose up -d --build
name: tablee

services:
  tablee:
    build: .
    init: true
    restart: unless-stopped
    environment:
      TABLEE_URL: https://${TABLEE_DOMAIN:?set it in .env}${TABLEE_PATH:-}
      DATABASE_URL: postgres://tablee@database/tablee
      PGPASSWORD: ${DATABASE_PASSWORD:?set it in .env}
      FORWARDED_ALLOW_IPS: "*" # safe only while this service publishes no port
    volumes:
      - data:/data # the secret key and the backups
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17 # the major version of pg_dump in the Dockerfile
    restart: unless-stopped
    environment:
      POSTGRES_USER: tablee
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new database listens on its socket only.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tablee]
      interval: 5s
      start_period: 1m

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      TABLEE_DOMAIN: ${TABLEE_DOMAIN:?set it in .env}
      TABLEE_PATH: ${TABLEE_PATH:-}
      TABLEE_UPSTREAM: tablee:8000
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  database:
  certificates:
