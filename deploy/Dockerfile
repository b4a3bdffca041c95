# From the top of the checkout: docker build -f deploy/Dockerfile -t boggle .
# docs/hosting.md says how to run it.
FROM debian:bookworm-slim AS build
# The other languages need the data folder of wordfreq in the checkout: --build-arg WORDFREQ_DIR=/boggle/data/wordfreq
ARG WORDFREQ_DIR
COPY . /boggle
RUN /boggle/scripts/package native && rm /boggle/dist/libboggle*

FROM debian:bookworm-slim
COPY --from=build /boggle/dist/*.deb /tmp/
RUN apt-get update \
  && apt-get install -y --no-install-recommends /tmp/*.deb wordnet-base \
  && rm -rf /var/lib/apt/lists/* /tmp/*.deb \
  && install -d -o games /data/boggle
USER games
ENV XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 8642
ENTRYPOINT ["boggle", "serve", "--listen", "0.0.0.0"]
