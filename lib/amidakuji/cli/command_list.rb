# frozen_string_literal: true

module Amidakuji
  module CLI # :nodoc:
    COMMANDS = %w[show solve design random draw amend seal reveal verify serve odds cards].freeze

    # Loads the class of a command.
    def self.command(name)
      require_relative "commands/#{name}"
      const_get("#{name.capitalize}Command")
    end
  end
end
