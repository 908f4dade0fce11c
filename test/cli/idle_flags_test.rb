# frozen_string_literal: true

require_relative "../test_helper"

# A flag that would do nothing is refused, since whoever gave it expects something else.
class IdleFlagsTest < TestCase
  DRAW = %w[draw --names Ann,Bo,Cy,Di --seed 1].freeze
  STAKES = [[], %w[--prizes cake], %w[--teams 2], %w[--seats 2x2], %w[--exchange]].freeze
  OUTPUTS = [*%w[ascii svg html json csv xlsx].map { ["--format", _1] }, %w[--history], %w[--rounds 2], %w[--quiet],
             %w[--hide], %w[--hide --format svg], %w[--hide --format html], %w[--by-prize --quiet],
             %w[--by-prize --format csv]].freeze

  def test_view_is_refused_just_where_it_changes_nothing
    STAKES.product(OUTPUTS) do |stakes, output|
      pupils, teacher = %w[pupils teacher].map { run_command(*DRAW, *stakes, *output, "--view", _1) }
      turned = pupils.last.zero? && pupils.first.b != teacher.first.b
      assert turned || pupils[1].include?("amidakuji: --view"), [*stakes, *output].join(" ")
    end
    assert_complains("--view makes sense only with seats", *DRAW, *%w[--teams 2 --view teacher])
    assert_complains("--view turns the seating chart", *DRAW, *%w[--seats 2x2 --view teacher --format csv])
  end

  def test_flags_that_the_output_has_no_use_for
    { %w[--no-record --format svg] => "--no-record and the format svg", %w[--record] => "--record and the format",
      %w[--animate --format html] => "--animate and the format html", %w[--animate --by-prize] => "conflict",
      %w[--slips slips --no-record] => "--slips and --no-record", %w[--slips slips --view teacher] => "conflict" }
      .each { |flags, message| assert_complains(message, *DRAW, *flags) }
    assert_empty Dir.children(folder)
  end

  def test_flags_for_reading_a_list_need_the_list
    amidakuji(*DRAW, *%w[--teams 2 -o teams.json])
    amidakuji(*%w[seal --names Ann,Bo -o sealed.json])
    commands = [%w[draw --after teams.json], %w[draw --numbers 1-9], %w[show teams.json], %w[reveal sealed.json word],
                %w[amend teams.json --without Bo]]
    flags = [%w[--where Side=A], %w[--column 2], %w[--sheet 2], %w[--unique], %w[--no-heading], %w[--as-typed]]
    commands.product(flags) { |command, flag| assert_complains("#{flag.first} needs --names-file", *command, *flag) }
    assert_complains("--encoding needs --names-file", *DRAW, *%w[--encoding cp932])
  end

  def test_flags_for_another_kind_of_draw
    amidakuji(*DRAW, *%w[--teams 2 -o teams.json])
    assert_complains("--no-earlier-rules needs --after", *DRAW, "--no-earlier-rules")
    assert_complains("--blank makes sense only with --prizes", *%w[draw --after teams.json --blank none])
  end
end
