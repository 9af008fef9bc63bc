FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/twinvision \
    && /opt/twinvision/bin/pip install --no-cache-dir --constraint requirements.lock ".[postgres]"

FROM python:3.13-slim
RUN useradd --uid 10001 --create-home --home-dir /data twinvision
COPY --from=build /opt/twinvision /opt/twinvision
# The live table must listen beyond the container's own loopback.
ENV PATH=/opt/twinvision/bin:$PATH WEB_HOST=0.0.0.0
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["twinvision"]
