# frozen_string_literal: true

module Amidakuji
  class Web
    # Why a request gets an error, with the status and any headers that say so.
    class Refusal < StandardError
      attr_reader :status, :headers, :error

      # +code+ and +values+ make its message, from the core's wording files.
      def initialize(status, code, headers: {}, **values)
        @error = Error.of(code, **values)
        super(error.message)
        @status = status
        @headers = headers
      end
    end
  end
end
