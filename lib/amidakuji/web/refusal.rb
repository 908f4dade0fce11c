# frozen_string_literal: true

module Amidakuji
  class Web
    # Why a request gets an error, with the status and any headers that say so.
    class Refusal < StandardError
      attr_reader :status, :headers

      def initialize(status, message, headers = {})
        super(message)
        @status = status
        @headers = headers
      end
    end
  end
end
