# frozen_string_literal: true

require_relative "../errors"

module Amidakuji
  module CLI
    # A mistake on the command line.
    class UsageError < Error; end

    # One that the command's line of usage would help with.
    class WrongArguments < UsageError; end

    # A draw that is not the one that was posted.
    class Mismatch < Error; end
  end
end
