from contextlib import closing

from risa_desktop.floor.bank.settings import BANK_SETTINGS
from risa_desktop.wallet.database import open_file
from risa_desktop.wallet.store import Stored


def test_no_two_settings_of_the_bank_share_a_key():
    for setting in BANK_SETTINGS:
        assert [one for one in BANK_SETTINGS if one.owns(setting.key)] == [setting]


def test_a_setting_touches_only_its_own_rows_and_never_shares_its_default(tmp_path):
    prize, prizes = Stored("prize", list[int], []), Stored("prizes", int, 0)
    with closing(open_file(tmp_path / "any.sqlite")) as database, database.write() as db:
        prize.load(db).append(1)
        prize.save(db, [2], of="A")
        prizes.save(db, 3)
        assert (prize.load(db), prize.each(db)) == ([], {"A": [2]})
        prize.delete(db)
        assert (prize.each(db), prizes.load(db)) == ({}, 3)
