#!/usr/bin/env ruby
# frozen_string_literal: true

# The challenge's name for the command.
load File.join(__dir__, "amidakuji")
