# A public site, behind a reverse proxy on the same machine. See docs/self-hosting.md.
name: nightkeeper

services:
  database:
    image: postgres:17-bookworm
    volumes:
      - database:/var/lib/postgresql/data
    environment:
      POSTGRES_USER: nightkeeper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    restart: unless-stopped
    healthcheck:
      # Over TCP, which the temporary server of a first start does not listen on.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=nightkeeper"]
      interval: 5s
      retries: 12

  nightkeeper:
    build: .
    depends_on:
      database:
        condition: service_healthy
    volumes:
      - backups:/data
    environment:
      DATABASE_URL: postgresql://nightkeeper@database:5432/nightkeeper
      # Apart from the address, where some characters would have to be escaped.
      PGPASSWORD: ${POSTGRES_PASSWORD}
      PUBLIC_URL: ${PUBLIC_URL:?Set PUBLIC_URL in .env}
      TRUST_PROXY: "1"
      KAKAO_CLIENT_ID: ${KAKAO_CLIENT_ID:-}
      KAKAO_CLIENT_SECRET: ${KAKAO_CLIENT_SECRET:-}
      GOOGLE_CLIENT_ID: ${GOOGLE_CLIENT_ID:-}
      GOOGLE_CLIENT_SECRET: ${GOOGLE_CLIENT_SECRET:-}
    ports:
      - "127.0.0.1:3000:3000"
    restart: unless-stopped
    stop_grace_period: 20s

volumes:
  backups:
  database:
