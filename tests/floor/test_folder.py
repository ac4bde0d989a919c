from risa_desktop.floor.folder import Folder
from risa_desktop.floor.opening import open_station


def test_an_evening_that_is_brought_back_leaves_no_empty_folder_behind(tmp_path):
    folder = Folder(tmp_path)
    open_station(tmp_path).close()
    with folder.claimed():
        folder.bring_back(folder.set_aside())
    assert folder.has_evening
    assert list((tmp_path / "earlier").iterdir()) == []
