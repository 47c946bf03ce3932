# frozen_string_literal: true

require "json"
require "open3"
require "tmpdir"
require "yaml"

# Adds covleaf's pages to a Jekyll site and expands `covleaf` fences. Written by `covleaf init`.
module Covleaf
  # Outside the site's source, so that writing pages does not set off another rebuild.
  STAGE = Dir.mktmpdir("covleaf-")
  at_exit { FileUtils.remove_entry(STAGE) }

  # Runs covleaf before the plugins that list a site's pages, such as sitemaps.
  class Generator < Jekyll::Generator
    priority :high

    def generate(site)
      markdown = site.find_converter_instance(Jekyll::Converters::Markdown)
      own_pages = (site.pages + site.documents).select { |page| markdown.matches(page.extname) }
      add_files(site, call(site))
      own_pages.each { |page| expand(site, page) if page.content.include?("covleaf") }
    end

    private

    def expand(site, page)
      reply = call(site, page: page.relative_path, markdown: page.content)
      page.content = reply["markdown"]
      add_files(site, reply)
    end

    def call(site, **request)
      request.update(protocol: 1, content: site.source, stage: STAGE, base_url: site.baseurl.to_s)
      reply, messages, status = Open3.capture3(
        ENV.fetch("COVLEAF", "covleaf"), "plugin", "jekyll", "--quiet",
        stdin_data: JSON.generate(request), chdir: site.source
      )
      raise Jekyll::Errors::FatalException, messages.strip unless status.success?

      messages.each_line { |warning| Jekyll.logger.warn(warning.strip) }
      JSON.parse(reply.force_encoding("UTF-8"))
    rescue SystemCallError => e
      raise Jekyll::Errors::FatalException, "#{e}; put covleaf on PATH, or its path in COVLEAF"
    end

    def add_files(site, reply)
      paths = reply["files"].to_set
      [site.pages, site.static_files].each do |files|
        files.reject! { |copy| paths.include?(copy.relative_path.delete_prefix("/")) }
      end
      pages, images = paths.partition { |path| path.end_with?(".md") }
      site.pages.concat(pages.map { |path| read_page(site, path) })
      site.static_files.concat(images.map { |path| image(site, path) })
    end

    def image(site, path)
      Jekyll::StaticFile.new(site, STAGE, *File.split("/#{path}"))
    end

    def read_page(site, path)
      text = File.read(File.join(STAGE, path), encoding: "UTF-8")
      front_matter = Jekyll::Document::YAML_FRONT_MATTER_REGEXP.match(text)
      Jekyll::PageWithoutAFile.new(site, site.source, *File.split(path)).tap do |page|
        page.data.update(YAML.safe_load(front_matter[1]))
        page.content = front_matter.post_match
      end
    end
  end
end
