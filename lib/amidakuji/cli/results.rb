# frozen_string_literal: true

module Amidakuji
  module CLI
    # The results that `solve` was asked for: those of a start, of a goal, or of every start.
    class Results
      attr_reader :starts

      def initialize(board, start:, goal:, repeat:)
        @board = board
        @top = board.top_labels
        @bottom = board.bottom_labels
        # One path on one copy needs no list of every line, which may be ten million long.
        @destinations = board.destinations(repeat:) unless repeat == 1 && (start || goal)
        @starts = choose_starts(start, goal)
      end

      def lines = pairs.map { |start, goal| "#{name(@top, start)} -> #{name(@bottom, goal)}" }

      def as_json
        pairs.map do |start, goal|
          { "start" => start, "goal" => goal, "from" => @top&.at(start - 1), "to" => @bottom&.at(goal - 1) }.compact
        end
      end

      private

      def choose_starts(start, goal)
        return find("--start", start, @top).each { |line| @board.solve(line) } if start
        return find("--goal", goal, @bottom).map { |line| start_for(line) }.sort if goal

        (1..@board.width).to_a
      end

      def start_for(goal)
        start = @board.start_for(goal)
        @destinations ? @destinations.index(goal) + 1 : start
      end

      def pairs = starts.map { |start| [start, @destinations ? @destinations[start - 1] : @board.solve(start)] }

      def name(labels, line) = labels.nil? || labels[line - 1].empty? ? line : labels[line - 1]

      # Every line with that label, or else the line of that number.
      def find(flag, wanted, labels)
        return [wanted] if Integer === wanted

        lines = labels ? labelled(wanted, labels) : []
        lines.empty? ? [Flags.integer(flag, wanted)] : lines
      rescue UsageError => e
        raise e.exception(labels ? "#{e.message} or a label of the board" : e.message)
      end

      def labelled(wanted, labels)
        # Loading the tables of Unicode forms takes longer than all the rest of a run.
        wanted, *labels = [wanted, *labels].map(&:unicode_normalize) unless wanted.ascii_only?
        (1..labels.size).select { |line| labels[line - 1] == wanted }
      end
    end
  end
end
