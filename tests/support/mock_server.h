// A web server on loopback for as long as it lives.
#pragma once

#include <httplib.h>

#include <thread>

namespace genelace {

class MockServer : public httplib::Server {
 public:
  MockServer() : port_(bind_to_any_port("127.0.0.1")) {}
  MockServer(const MockServer&) = delete;
  MockServer& operator=(const MockServer&) = delete;
  ~MockServer() override { stop(); }

  /// Call it once the routes are set.
  void start() {
    thread_ = std::jthread([this] { listen_after_bind(); });
    while (!is_running()) std::this_thread::yield();
  }

  std::string url() const { return "http://127.0.0.1:" + std::to_string(port_); }

 private:
  int port_;
  std::jthread thread_;
};

}  // namespace genelace
