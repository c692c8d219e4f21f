# The dedicated server. From the top of the checkout:
#   docker build -f server/deploy/Dockerfile -t blupi-server:0.2.0 .

FROM debian:12-slim AS build
WORKDIR /src
COPY CMakeLists.txt run ./
COPY assets assets
COPY client client
COPY docs docs
COPY server server
COPY shared shared
COPY tests tests
COPY tools tools
# The first step by itself, so that an image is never made without the browser client.
RUN ./run web && ./run package server

FROM debian:12-slim
COPY --from=build /src/build/package/*.deb /tmp/
# The user has a fixed number, which volumes and Kubernetes can name.
RUN groupadd --gid 7575 blupi \
    && useradd --uid 7575 --gid 7575 --home-dir /nonexistent --shell /usr/sbin/nologin blupi \
    && install -d -o blupi -g blupi -m 0700 /var/lib/blupi \
    && apt-get update \
    && apt-get install -y --no-install-recommends /tmp/*.deb sqlite3 \
    && rm -rf /tmp/*.deb /var/lib/apt/lists/*
USER 7575:7575
# So the data folder is /var/lib/blupi, for the server and for `blupi-tool ctl`.
ENV XDG_DATA_HOME=/var/lib
VOLUME /var/lib/blupi
# The second is for --web 0.0.0.0:7575.
EXPOSE 7575/udp 7575/tcp
ENTRYPOINT ["blupi-server"]
