# frozen_string_literal: true

require "uri"
require_relative "../files/json_reader"
require_relative "refusal"

module Amidakuji
  class Web
    # What the application reads from a Rack environment.
    class Request
      MOST_BYTES = 64 * 1024

      def initialize(env)
        @env = env
      end

      def head? = @env["REQUEST_METHOD"] == "HEAD"
      def verb = head? ? "GET" : @env["REQUEST_METHOD"]
      def path = @path ||= text("PATH_INFO")

      # The path under which the application is mounted.
      def base = text("SCRIPT_NAME")

      def query(name) = URI.decode_www_form(text("QUERY_STRING").encode("US-ASCII", undef: :replace)).to_h[name]
      def lang = Native::Wording.language(text("QUERY_STRING")[/(?:\A|&)lang=([\w-]+)(?:&|\z)/u, 1])
      def wants_page? = verb == "GET" && text("HTTP_ACCEPT").include?("text/html")
      def takes_gzip? = text("HTTP_ACCEPT_ENCODING").match?(/\bgzip\b(?! *; *q=0(?![.\d]*[1-9]))/u)
      def has?(tag) = text("HTTP_IF_NONE_MATCH").include?(tag)

      # Browsers send Sec-Fetch-Site only over HTTPS, and Origin everywhere. A proxy may hide the
      # host that Origin names, so our own pages add a header, which no other site's page may.
      def cross_site?
        return text("HTTP_SEC_FETCH_SITE") == "cross-site" if @env["HTTP_SEC_FETCH_SITE"]
        return false if @env["HTTP_ORIGIN"].nil? || @env["HTTP_X_AMIDAKUJI"]

        !hosts.include?(text("HTTP_ORIGIN").downcase.partition("://").last)
      end

      def key
        text("HTTP_AUTHORIZATION")[/\ABearer +(\S+)\z/iu, 1] or
          raise Refusal.new(401, :needs_key, headers: { "www-authenticate" => "Bearer" })
      end

      # The keys of the JSON body, as Symbols. One that is null counts as not given.
      def fields(required:, optional: [])
        given = json.transform_keys(&:to_sym).compact
        unknown = given.keys - required - optional
        missing = required - given.keys
        raise Refusal.new(400, :unknown_field, key: unknown.first.to_s[0, 40].inspect) if unknown.any?
        raise Refusal.new(400, :missing_key, key: missing.first.name) if missing.any?

        given
      end

      private

      def text(name) = String.new(@env[name] || "", encoding: "UTF-8").scrub

      # Each name by which the browser may have reached the application.
      def hosts
        forwarded = text("HTTP_FORWARDED").scan(/\bhost="?([^";,\s]+)/iu).flatten
        [text("HTTP_HOST"), *text("HTTP_X_FORWARDED_HOST").split(","), *forwarded]
          .map { |host| host.strip.downcase.sub(/:(?:80|443)\z/u, "") }.reject(&:empty?)
      end

      # No body is as good as no fields.
      def json
        text = body
        data = text.empty? ? {} : JsonReader.read(text)
        Hash === data ? data : raise(ParseError.of(:not_an_object))
      rescue ParseError => e
        raise Refusal.new(400, :bad_body, cause: e.details)
      end

      def body
        is_too_long = text("CONTENT_LENGTH").to_i > MOST_BYTES
        bytes = read_input unless is_too_long
        raise Refusal.new(413, :body_too_large) if is_too_long || bytes.bytesize > MOST_BYTES

        String.new(bytes, encoding: "UTF-8")
      end

      # Middleware that took the body for a form has read it. Rack 3 then keeps it, and does not rewind.
      def read_input
        input = @env["rack.input"]
        input&.read(MOST_BYTES + 1) || @env["rack.request.form_vars"] || read_again(input) || ""
      end

      def read_again(input) = (input.read(MOST_BYTES + 1) if input.respond_to?(:rewind) && input.rewind)
    end
  end
end
