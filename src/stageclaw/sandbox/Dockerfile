# The computer that an agent's shell and a task's verification programs run on. The base is any Debian or Ubuntu.
ARG BASE_IMAGE=debian:bookworm-slim
FROM ${BASE_IMAGE}

RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
        bc ca-certificates file gawk jq libfaketime procps python3 python3-venv tzdata unzip zip \
    && rm -rf /var/lib/apt/lists/* \
    && ln -s /usr/lib/*/faketime/libfaketime.so.1 /opt/libfaketime.so.1

# StageClaw passes the versions that it has itself, so that both sandboxes write the same files.
ARG LIBRARIES="openpyxl python-docx pypdf reportlab python-dateutil icalendar tzdata"
RUN python3 -m venv /opt/python \
    && /opt/python/bin/pip install --no-cache-dir --cert /etc/ssl/certs/ca-certificates.crt ${LIBRARIES}

# A line of Python that keeps `time.sleep` working under faketime.
ARG SLEEP_FIX=""
RUN for folder in /opt/python/lib/python3*/site-packages; do echo "$SLEEP_FIX" > "$folder/sleep.pth"; done

ENV PATH=/opt/python/bin:/usr/bin:/bin:/usr/sbin:/sbin
