# frozen_string_literal: true

module Amidakuji
  VERSION = "1.0.0"
end
