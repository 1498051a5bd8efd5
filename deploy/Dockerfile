# This file has never been built or run. From the top of the checkout:
#   docker build -f deploy/Dockerfile -t tavolata .

FROM python:3.11-slim AS build
WORKDIR /checkout
COPY pyproject.toml constraints.txt README.md LICENSE NOTICE ./
COPY src src
RUN python -m venv /opt/tavolata && /opt/tavolata/bin/pip install --no-cache-dir -c constraints.txt ".[postgres]"

FROM python:3.11-slim
COPY --from=build /opt/tavolata /opt/tavolata
RUN useradd --system tavolata && install -d -o tavolata -m 700 /var/lib/tavolata
USER tavolata
ENV PATH=/opt/tavolata/bin:$PATH TAVOLATA_HOST=0.0.0.0 TAVOLATA_DB=/var/lib/tavolata/tavolata.db
VOLUME /var/lib/tavolata
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["tavolata"]
CMD ["serve"]
