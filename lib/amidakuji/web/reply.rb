# frozen_string_literal: true

require "digest"
require "json"
require "zlib"

module Amidakuji
  class Web
    # An answer, which may be kept and sent to many.
    class Reply
      TYPES = { json: "application/json", html: "text/html; charset=utf-8", svg: "image/svg+xml",
                css: "text/css; charset=utf-8", js: "text/javascript; charset=utf-8" }.freeze
      HEADERS = {
        "content-security-policy" => "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; " \
                                     "img-src 'self' data:; base-uri 'none'; form-action 'none'; " \
                                     "frame-ancestors 'none'",
        "x-content-type-options" => "nosniff",
        # A room's address is all that it takes to join.
        "referrer-policy" => "no-referrer",
        "cache-control" => "private, no-cache",
        "vary" => "accept-encoding"
      }.freeze
      WORTH_COMPRESSING = 1024

      def self.json(data, status: 200, headers: {}) = new(:json, JSON.generate(data), status:, headers:)

      # Whoever asks for a language also gets the error's code.
      def self.error(status, error, lang, headers = {})
        json({ error: error.message_in(lang), code: lang && error.code }.compact, status:, headers:)
      end

      def initialize(type, body, status: 200, headers: {})
        @status = status
        @body = body.freeze
        @compressed = Zlib.gzip(body, level: Zlib::BEST_SPEED).freeze if body.bytesize > WORTH_COMPRESSING
        @tag = Digest::SHA256.hexdigest(@compressed || body)[0, 32]
        @type = TYPES.fetch(type)
        @headers = HEADERS.merge(headers, status == 200 ? { "etag" => %(W/"#{@tag}") } : {})
      end

      def to_rack(request)
        return [304, @headers.dup, []] if @status == 200 && request.verb == "GET" && request.has?(@tag)

        headers = @headers.merge("content-type" => @type)
        headers["content-encoding"] = "gzip" if @compressed && request.takes_gzip?
        body = headers.key?("content-encoding") ? @compressed : @body
        [@status, headers.merge("content-length" => body.bytesize.to_s), request.head? ? [] : [body]]
      end
    end
  end
end
