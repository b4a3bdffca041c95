# From the top of the checkout: docker build -f deploy/Dockerfile -t boggle .
# docs/hosting.md says how to run it.
FROM debian:bookworm-slim AS build
COPY . /boggle
RUN /boggle/scripts/package native

FROM debian:bookworm-slim
# Packages of word lists, such as "wfrench wngerman". English is built in.
ARG WORD_LISTS=""
COPY --from=build /boggle/dist/*.deb /tmp/
RUN apt-get update \
  && apt-get install -y --no-install-recommends /tmp/*.deb wordnet-base $WORD_LISTS \
  && rm -rf /var/lib/apt/lists/* /tmp/*.deb \
  && install -d -o games /data/boggle
USER games
ENV XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 8642
ENTRYPOINT ["boggle", "serve", "--listen", "0.0.0.0"]
