# frozen_string_literal: true

require_relative "../test_helper"

# Tables as spreadsheets, forms and meeting tools save them.
class RosterTest < TestCase
  THREE = ["Ann Lee", "Oak, Bo", "山田　花"].freeze

  SAME = {
    %(Name\nAnn Lee\n"Oak, Bo"\n山田　花\n) => {},
    %(\uFEFF"Mail","NAME"\r\n"a@b","Ann Lee"\r\n"c@d","Oak, Bo"\r\n"e@f","山田　花") => {},
    "Party 2030\n\n;氏名;Room\n;Ann Lee;1\n;;\n;Oak, Bo;2\n;山田　花;3\n;;\n" => {},
    "sep=;\nAnn Lee;;\nOak, Bo;;\n山田　花;;" => {},
    %(Name,Note\nAnn Lee,"late,\n""sorry"""\n"Oak, Bo",\nName,Note\n山田　花,x\nTotal,3\n) => {},
    %(Name, Age\n"Ann Lee", 9\n"Oak, Bo", 8\n山田　花, 7\n\nExported today\n) => { tidy: true },
    "1\tAnn Lee\n2\tOak, Bo\n3\t山田　花" => { column: 2 },
    %(Pupil,Class\nAnn Lee,A\n"Oak, Bo",A\n山田　花,A) => { column: 1, heading: true },
    %(First,Last\nAnn,Lee\n"Oak,",Bo\n山田　花,) => { column: "first,LAST" },
    %(Id,Topic\n7,Books\n\nWho,In\nAnn Lee,1\n"Oak, Bo",2\nann  lee,3\n山田　花,4) => { column: "Who", unique: true },
    "Name;Role;Came\nAnn Lee;;Yes\nCy;;No\nOak, Bo;;yes\nDi;Staff;Yes\n山田　花;;Yes" => { where: ["Came=Yes",
                                                                                                   "role!=staff"] },
    "Name;Came\nAnn Lee;1\nCy;0\nOak, Bo;1\n山田　花;1" => { where: { Came: 1 } }
  }.freeze

  REFUSED = {
    ["Singer,Mail\nAnn,a@b\nBo,c@d",
     {}] => %(choose one with --column. The columns are:\n   1  "Singer", "Ann", ...\n   2),
    ["氏名,名前\nAnn,A\nBo,B", {}] => "has several columns",
    ["Singer,Inbox\nAnn,a@b\nBo,c@d", { column: 1 }] => 'line 1: "Singer, Inbox" is left out',
    ["Our class\nAnn,x\nBo,y", { column: 1 }] => 'line 1: "Our class" is left out',
    ["Ann,a@b\nBo,c@d", { table: false }] => "choose a column with --column",
    ["Ann", { as_typed: true, tidy: true }] => "as_typed and tidy conflict",
    ["Name,Mail\nAnn,a@b", { column: "Nmae" }] => 'has no column "Nmae"',
    ["Name,Mail\nAnn,a@b", { column: 3 }] => 'has no column "3"',
    ["Who,Who\nAnn,Bo", { column: "Who" }] => 'has two columns headed "Who"',
    ["Name,Mail\nAnn,a@b\nOak, Bo,c@d", {}] => "line 3 has more cells than the heading",
    [%(Name,Note\nAnn,"tall\nBo,x\nCy,"y"), {}] => "line 2 opens a quote that is not closed",
    ["Name,Came\nAnn,Yes", { where: "Came=Yse" }] => 'no row has "Came=Yse"',
    ["Name,Came\nAnn,Yes", { where: "Came" }] => "must be COLUMN=VALUE",
    ["Prize,Qty\nMug,2\nPen,some", { prizes: true }] => 'line 3 has "some" for the count of "Pen"',
    ["PK\x03\x04\x14\x00", {}] => "save it as CSV",
    ["\x8d\xb2\r\n\x97\xe9\r\n".b, {}] => "--encoding"
  }.freeze

  NOTICES = {
    "青木　石田　上野" => 'there is only one name, "青木　石田　上野"',
    "Ann\nBo\nann" => 'more than one person is called "Ann"',
    "Name\tMail\nAnn\ta@b\n\tc@d\nBo\t" => "line 3 has no name"
  }.freeze

  def test_ways_to_save_the_same_names
    SAME.each { |text, options| assert_equal THREE, Roster.parse(text, **options).names, text }
  end

  def test_what_could_be_read_in_two_ways_is_refused
    REFUSED.each do |(text, options), cause|
      assert_refused(ParseError, /#{Regexp.escape(cause)}/) { Roster.parse(text, **options) }
    end
  end

  def test_notices
    NOTICES.each { |text, notice| assert_includes Roster.parse(text, table: false).notices.join, notice }
    assert_empty Roster.load(fixture("tables/class.csv")).notices
    assert_match(/no row is left out/, Roster.parse("Name,Role\nAnn,Staff\nBo,", where: "Role!=Staf").notices.join)
  end

  def test_the_name_of_a_file_or_its_heading_makes_it_a_table
    assert_equal ["Lee, Ann", "Oak, Bo"], Roster.load(write("list.txt", "Name\nLee, Ann\nOak, Bo")).names
    assert_raises(ParseError) { Roster.load(write("list.csv", "Lee, Ann\nOak, Bo")) }
    assert_equal %w[Ann Bo], Roster.load(write("list.txt", "Name,Mail\nAnn,a@b\nBo,c@d")).names
    assert_equal %w[Ann Bo], Roster.load(write("row.csv", "Ann,Bo\n")).names
    assert_equal %w[山田 田中], Roster.load(write("old.csv", "氏名\r\n山田\r\n田中".encode("cp932")), encoding: "cp932").names
  end

  def test_a_hash_of_filters_takes_any_heading_and_several_values
    table = "Name,Coming!,a=b\nAnn,yes,1\nBo,no,2\nCy,yes,3"
    assert_equal %w[Ann Cy], Roster.parse(table, where: { "Coming!" => "yes" }).names
    assert_equal %w[Bo Cy], Roster.parse(table, where: { "a=b" => [2, 3] }).names
  end

  def test_other_columns
    roster = Roster.parse("Name,Home\nAnn,North\nBo,\nCy,north\nDi,South\nEve,\nAnn,South", unique: true)
    assert_equal ["North", "", "north", "South", ""], roster.column("home")
    assert_equal [[%w[Ann Cy]], %w[1 2 1 3 2]], [roster.groups("Home"), roster.categories(2)]
  end

  def test_prizes_and_their_counts
    ["Prize,Qty\nMug,2\nPen,1", "Mug,2\nPen,1", "No;景品;Price;数量\n1;Mug;500;2個\n2;Pen;100;1個", "Prize\nMug*2\nPen",
     "Item,Count\nMug,2\nPen,1"].each do |text|
      assert_equal %w[Mug Mug Pen], Roster.parse(text, prizes: true).prizes,
                   text
    end
  end
end
