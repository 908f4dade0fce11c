# frozen_string_literal: true

require_relative "board"

# Fair draws.
module Amidakuji
  class << self
    # Gives each name a prize, a team, another name, or else a place in an order.
    def draw(names:, prizes: nil, teams: nil, exchange: false, blank: "-", seed: nil)
      seed = Seed.text(seed)
      boards = Native.draw_run(names, prizes, teams, exchange, blank, seed)
      Draw.__send__(:new, seed, *boards.map { |handle| Board.__send__(:wrap, handle) })
    end
  end

  # The outcome of Amidakuji.draw. Its results are read off its board, so the two cannot differ.
  class Draw
    include Value

    attr_reader :seed, :board

    private_class_method :new

    def initialize(seed, board, preview)
      raise TypeError, "a draw needs two boards" unless Board === board && Board === preview

      @seed = Seed.text(seed || "")
      @board = board
      @preview = preview
      prizes = board.bottom_labels
      @lines = Ractor.make_shareable(board.top_labels.zip(board.destinations.map { |goal| prizes[goal - 1] }))
      freeze
    end

    # Each `[name, prize]`, in the order of the names.
    def results = @lines.reject { |name, _| name.empty? }.freeze

    # The prizes that nobody got, when there are more prizes than names.
    def left_over = @lines.filter_map { |name, prize| prize if name.empty? }.freeze

    # As Board#render. The page needs the real board under its cover, to play it.
    def render(**style)
      hidden = true.equal?(style[:hide]) && !:html.equal?(style[:format])
      (hidden ? @preview : board).render(**style)
    end

    def to_s = render
    def to_h = { seed:, results:, left_over:, board: }

    def as_json(*)
      { "seed" => seed, "results" => results.map { |name, prize| { "name" => name, "prize" => prize } },
        "leftOver" => (left_over unless left_over.empty?), "board" => board.as_json }.compact
    end

    def ==(other) = Draw === other && seed == other.seed && board == other.board
    def hash = [seed, board].hash
    def inspect = "#<#{self.class} seed=#{seed.inspect} board=#{board.inspect}>"

    private

    def state = [seed, board, @preview]
    def restore(*state) = initialize(*state)
  end
end
