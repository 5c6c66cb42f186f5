FROM python:3.11-slim AS build
COPY . /src
RUN python -m venv /opt/sixgun && /opt/sixgun/bin/pip install --no-cache-dir "/src[discord,postgres]"

FROM python:3.11-slim
COPY --from=build /opt/sixgun /opt/sixgun
RUN mkdir -m 700 /data && chown 10001 /data
ENV PATH=/opt/sixgun/bin:$PATH SIXGUN_DB=/data/sixgun.db SIXGUN_HOST=0.0.0.0 SIXGUN_BROWSER=false
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as it; it.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["sixgun", "serve"]
