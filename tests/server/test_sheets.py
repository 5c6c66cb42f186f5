def test_a_file_that_could_be_either_is_shown_with_no_kind(server, table):
    table.play("gun", "edit_sheet", who="gun", changes={"name": "Rust", "injuries": ["Bent"]})
    path, headers = f"{table.path}/sheets", table.headers("gun")
    tried = server.http.post(path, content=b"name: Rust II", headers=headers).json()
    assert (tried["args"]["kind"], tried["sheet"]["name"], tried["told"]) == (None, "Rust II", [])
