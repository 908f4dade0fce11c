# frozen_string_literal: true

module SeriesModel
  # Says by a ledger whether results are as they should be, and by trying them all whether any could be.
  class Judge
    def initialize(ledger)
      @ledger = ledger
      @stakes = ledger.stakes
    end

    # What is wrong with the results of a round, before any change.
    def fault_of_round(got)
      return got.values.tally.values.max > @stakes[:team_size] ? :too_large : fault_of(got) if @stakes[:team_size]
      return :uneven if @ledger.teams? && [nil, *(%w[f m] if @stakes[:balance])].any? { spread(got, _1) > 1 }
      return :teams if @ledger.teams? && got.values.uniq.sort != @ledger.results.sort
      return :prize_kept_back if @stakes[:prizes] && got.values.count { _1 != "-" } < prizes_due

      fault_of(got)
    end

    def fault_of(got)
      return :given_twice if !@ledger.teams? && (got.values - ["-"]).tally.values.any? { _1 > 1 }
      return :circle if @stakes[:circle] && !one_loop?(got)

      @ledger.broken_by(got)
    end

    # The same after a swap or a move, which must leave the teams no less even.
    def fault_of_trade(before, got)
      return :balance if @stakes[:balance] && %w[f m].any? { squares(got, _1) > squares(before, _1) }
      return :ratings if @stakes[:ratings] && gap(got) > [gap(before), usual_gap].max

      fault_of(got)
    end

    # Whether everyone can get one of those `results` so that the block finds no fault.
    def way?(results, got = {}, &)
      member = @ledger.present.find { !got.key?(_1) } or return !yield(got)
      results.any? do |result|
        next if got.values.count(result) >= room_for(result)

        further = got.merge(member => result)
        !@ledger.broken_by(further) && way?(results, further, &)
      end
    end

    private

    def room_for(result)
      return @ledger.present.size.fdiv(@ledger.results.size).ceil if @ledger.teams?

      result == "-" ? @ledger.present.size - prizes_due : 1
    end

    def prizes_due = (@ledger.present - @ledger.winners).size.clamp(1, @stakes[:prizes].size)
    def of_side(got, side) = got.select { |member, _| side.nil? || member.side == side }.values
    def counts(got, side) = @ledger.results.map { of_side(got, side).count(_1) }
    def spread(got, side) = counts(got, side).minmax.reverse.reduce(:-)
    def squares(got, side) = of_side(got, side).tally.values.sum { _1**2 }
    def usual_gap = @ledger.present.map(&:rating).minmax.reverse.reduce(:-) / 10r

    # Between the totals that the teams would have if they were all of the average size.
    def gap(got)
      teams = got.keys.group_by { got[_1] }.values
      means = teams.map { |team| team.sum(&:rating).quo(team.size) }
      (means.max - means.min) * got.size / teams.size
    end

    def one_loop?(got) = Enumerator.produce(got.keys.first) { got[_1] }.take(got.size).uniq.size == got.size
  end
end
