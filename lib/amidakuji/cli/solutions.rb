# frozen_string_literal: true

require_relative "options"

module Amidakuji
  module CLI
    # The paths that +solve+ was asked for: those of a start, of a goal, or of every start.
    class Solutions
      def initialize(board, start:, goal:, repeat:)
        @board = board
        @repeat = repeat
        @top = board.top_labels
        @bottom = board.bottom_labels
        @pairs = goal ? to_goals(find("--goal", goal, @bottom)) : from_starts(start && find("--start", start, @top))
      end

      def starts = @pairs.map(&:first)

      def lines = @pairs.map { |start, goal| "#{name(@top, start)} -> #{name(@bottom, goal)}" }

      def as_json
        @pairs.map do |start, goal|
          { "start" => start, "goal" => goal, "from" => @top&.at(start - 1), "to" => @bottom&.at(goal - 1) }.compact
        end
      end

      private

      # Following the first path checks a line's number. One path on one copy needs no more than
      # that, and spares a list of every line, which may be ten million long.
      def from_starts(starts)
        return every_pair unless starts

        first = [starts.first, @board.solve(starts.first)]
        return [first] if starts.one? && @repeat == 1

        pairs = every_pair
        starts.map { |start| pairs[start - 1] }
      end

      def to_goals(goals)
        first = [@board.start_for(goals.first), goals.first]
        return [first] if goals.one? && @repeat == 1

        wanted = goals.to_h { |goal| [goal, true] }
        every_pair.select { |_, goal| wanted[goal] }
      end

      def every_pair = (1..@board.width).zip(@board.destinations(repeat: @repeat))

      def name(labels, line) = labels.nil? || labels[line - 1].empty? ? line : labels[line - 1]

      # Every line with that label, or else the line of that number.
      def find(flag, wanted, labels)
        return [wanted] if Integer === wanted

        lines = labels ? labelled(wanted, labels) : []
        lines.empty? ? [Options.integer(flag, wanted)] : lines
      rescue UsageError
        allowed = labels ? "a whole number or a label of the board" : "a whole number"
        raise UsageError, "#{flag} is #{wanted[0, 40].inspect}, but it must be #{allowed}"
      end

      def labelled(wanted, labels)
        # Loading the tables of Unicode forms takes longer than all the rest of a run.
        wanted, *labels = [wanted, *labels].map(&:unicode_normalize) unless wanted.ascii_only?
        (1..labels.size).select { |line| labels[line - 1] == wanted }
      end
    end
  end
end
