"""An empty window of Qt WebEngine 5.15, which is Chromium 87. It runs in the environment that has Qt."""

import sys

from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
from PyQt5.QtWidgets import QApplication

application = QApplication(["old-tv"])
private = QWebEngineProfile()
view = QWebEngineView()
view.setPage(QWebEnginePage(private, view))
view.setFixedSize(int(sys.argv[1]), int(sys.argv[2]))
view.setHtml("")
view.show()
application.exec()
