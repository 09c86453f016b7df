FROM python:3.11-slim-bookworm

RUN useradd --system --create-home --home-dir /var/lib/juno juno
WORKDIR /opt/juno
COPY . .
RUN PIP_NO_CACHE_DIR=1 scripts/setup

# The home folder is a volume, which holds the data folder and the models.
ENV PATH=/opt/juno/.venv/bin:$PATH JUNO_DATA_DIR=/var/lib/juno/data JUNO_LOG_FORMAT=json
USER juno
CMD ["daphne", "--bind", "0.0.0.0", "--port", "8000", "--access-log", "/dev/null", "juno.asgi:application"]
