#pragma once

#include <QMainWindow>

#include "window/canvas.h"
#include "window/document.h"
#include "window/side_panel.h"
#include "window/workbench.h"

namespace life::window {

class MainWindow : public QMainWindow {
 public:
  MainWindow(const RunOptions& options, QSize canvas_size);
  MainWindow(const MainWindow&) = delete;
  MainWindow& operator=(const MainWindow&) = delete;
  MainWindow(MainWindow&&) = delete;
  MainWindow& operator=(MainWindow&&) = delete;
  ~MainWindow() override;

  Workbench bench;
  Document document{bench};
  Canvas* canvas;
  SidePanel* panel;
  QWidget* timeline;

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;
};

}  // namespace life::window
