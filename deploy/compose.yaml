# docs/operating.md says how to use this.
name: juno

x-juno: &juno
  build: {context: .., dockerfile: deploy/Dockerfile}
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  cap_drop: [ALL]
  env_file: .env
  environment:
    DATABASE_URL: postgresql://juno:${POSTGRES_PASSWORD:?Set it in deploy/.env}@postgres/juno
    REDIS_URL: redis://redis
  volumes: [juno:/var/lib/juno]
  depends_on:
    prepare: {condition: service_completed_successfully}

services:
  prepare:
    <<: *juno
    command: sh -c "juno migrate && juno fetchmodels"
    restart: "no"
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_started}

  web1: *juno
  web2: *juno

  worker:
    <<: *juno
    command: celery --app juno --quiet worker --without-mingle --without-gossip --without-heartbeat
    deploy: {replicas: 2}
    cpu_shares: 128 # a small share of busy cores: an entry can wait a moment, and a call's audio can't

  beat:
    <<: *juno
    command: celery --app juno --quiet beat

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: postgres -c config_file=/etc/juno/postgresql.conf -c listen_addresses=*
    environment:
      POSTGRES_USER: juno
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
      - ./postgresql.conf:/etc/juno/postgresql.conf:ro
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username juno
      interval: 2s
      retries: 60

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      JUNO_URL: ${JUNO_URL:?Set it in deploy/.env}
      JUNO_WEB: web1:8000 web2:8000
      JUNO_CADDY_OPTIONS: ${JUNO_CADDY_OPTIONS:-}
    volumes:
      - caddy:/data
      - ./Caddyfile:/etc/caddy/Caddyfile:ro

volumes:
  caddy:
  juno:
  postgres:
