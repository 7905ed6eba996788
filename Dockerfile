FROM python:3.13-slim AS build
WORKDIR /src
COPY . .
RUN python -m venv /opt/rondo && /opt/rondo/bin/pip install --no-cache-dir .

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home rondo && install -d -o rondo -g rondo /data
COPY --from=build /opt/rondo /opt/rondo
ENV PATH=/opt/rondo/bin:$PATH RONDO_DB=/data/rondo.db
USER rondo
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m CMD ["rondo", "health"]
ENTRYPOINT ["rondo"]
CMD ["run"]
