import pytest
from mail_server import Certificate, MailServer


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    return Certificate(tmp_path_factory.mktemp("tls"))


@pytest.fixture
def serve(certificate, request):
    def start(**options):
        server = MailServer(certificate, **options)
        request.addfinalizer(server.stop)
        return server

    return start
