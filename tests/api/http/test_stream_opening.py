from api.app import create_app


def test_a_stream_that_opens_as_its_process_stops_still_says_where_to_resume(service):
    client = create_app(service).test_client()
    token = client.post("/v1/players", json={"name": "Ada"}).json["token"]
    table = client.post("/v1/tables", headers={"Authorization": f"Bearer {token}"}).json
    service.stop()

    with client.get(table["you"]["stream_url"]) as stream:
        retry, place, data, *rest = stream.text.split("\n")

    assert (retry, place, rest) == ("retry: 1000", f"id: {table['last_event_id']}", ["", ""])
    assert data.startswith('data: {"type":"snapshot"')
